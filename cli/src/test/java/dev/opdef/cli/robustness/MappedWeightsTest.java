package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The weights of a large file of bytecode stay in the file. */
class MappedWeightsTest {
  private static final int MEGABYTES_8 = 8 << 20;

  @TempDir Path folder;

  private static Operation moduleOf(Map<String, Attribute> attributes) {
    Operation module = Laws.parse("module {}");
    attributes.forEach((name, value) -> module.setAttribute("test." + name, value));
    return module;
  }

  private static byte[] randomBytes() {
    byte[] bytes = new byte[MEGABYTES_8];
    new Random(1).nextBytes(bytes);
    return bytes;
  }

  @Test
  void mappedDataIsEqualToWhatWasWrittenAndOutlivesItsFile() throws IOException {
    TensorType type = TensorType.of(IntegerType.I16, MEGABYTES_8 / 2);
    DenseElementsAttribute inline = DenseElementsAttribute.wrap(type, randomBytes());
    DenseResourceAttribute resource =
        DenseResourceAttribute.of(type, "w", ResourceBlob.wrap(4096, randomBytes()));
    Path file = folder.resolve("model.mlirbc");
    Bytecode.LATEST.write(moduleOf(Map.of("inline", inline, "resource", resource)), file);

    Operation first = Laws.CONTEXT.parse(file);
    Bytecode.ofVersion(5).write(first, file);

    for (Operation read : List.of(first, Laws.CONTEXT.parse(file))) {
      DenseElementsAttribute mapped =
          (DenseElementsAttribute) read.attribute("test.inline").orElseThrow();
      DenseResourceAttribute named =
          (DenseResourceAttribute) read.attribute("test.resource").orElseThrow();
      assertThat(mapped.asByteBuffer().isDirect()).isTrue();
      assertThat(named.toDense().orElseThrow().asByteBuffer().isDirect()).isTrue();
      assertThat(named.blob().orElseThrow().asByteBuffer().alignmentOffset(0, 4096)).isEqualTo(0);
      assertThat(mapped.equals(inline) && named.equals(resource)).isTrue();
      assertThat(mapped.hashCode()).isEqualTo(inline.hashCode());
      assertThat(mapped.longAt(12345)).isEqualTo(inline.longAt(12345));
    }
  }

  @Test
  void aViewIgnoresUnusedBitsAsAnArrayDoes() {
    TensorType type = TensorType.of(IntegerType.I4, 3);
    for (byte[] bytes : List.of(new byte[] {1, 0x21, 1}, new byte[] {1, 0x21, 0x73})) {
      DenseElementsAttribute view = DenseElementsAttribute.viewOf(type, ByteBuffer.wrap(bytes));
      DenseElementsAttribute array = DenseElementsAttribute.ofBytes(type, bytes);
      assertThat(view).isEqualTo(array);
      assertThat(view.isSplat()).isEqualTo(array.isSplat());
      assertThat(view.elementAt(2)).isEqualTo(array.elementAt(2));
    }
  }

  @Test
  void aFileOfMoreThan2GibOpensInASmallHeap() throws Exception {
    int size = 1100 << 20;
    ResourceBlob zeros;
    try (RandomAccessFile hole = new RandomAccessFile(folder.resolve("zeros").toFile(), "rw")) {
      hole.setLength(size);
      zeros = ResourceBlob.viewOf(8, hole.getChannel().map(FileChannel.MapMode.READ_ONLY, 0, size));
    }
    TensorType type = TensorType.of(IntegerType.I8, size);
    Operation module =
        moduleOf(
            Map.of(
                "a", DenseResourceAttribute.of(type, "a", zeros),
                "b", DenseResourceAttribute.of(type, "b", zeros),
                "c",
                    DenseResourceAttribute.of(
                        TensorType.of(IntegerType.I8, 1),
                        "c",
                        ResourceBlob.wrap(1, new byte[] {42}))));
    Path file = folder.resolve("huge.mlirbc");
    try (OutputStream out = new WithHoles(file)) {
      Bytecode.LATEST.write(module, out);
    }
    Path text = folder.resolve("text.mlir");

    Jvm.Exit exit =
        new Jvm(folder, "-Xmx32m")
            .printingTo(text)
            .run("opt", file, "--mlir-elide-resource-strings-if-larger=100");

    assertThat(exit).isEqualTo(new Jvm.Exit(0, List.of()));
    assertThat(Files.size(file)).isGreaterThan(1L << 31);
    assertThat(Files.readString(text)).contains("c: \"0x010000002A\"");
  }

  /** Leaves a hole in the file for each run of zeros, which spares the disk. */
  private static final class WithHoles extends OutputStream {
    private final RandomAccessFile file;
    private final byte[] zeros = new byte[1 << 16];

    WithHoles(Path path) throws IOException {
      file = new RandomAccessFile(path.toFile(), "rw");
    }

    @Override
    public void write(int value) throws IOException {
      file.write(value);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      if (Arrays.equals(bytes, from, from + length, zeros, 0, zeros.length)) {
        file.seek(file.getFilePointer() + length);
      } else {
        file.write(bytes, from, length);
      }
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }
}
