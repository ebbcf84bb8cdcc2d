package dev.opdef.tosa.internal.lower;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.spirv.type.ArmTensorType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The data of the graph constants, to be written as one {@code ID.npy} each. */
final class ConstantFiles {
  private final Map<Integer, DenseElementsAttribute> data = new TreeMap<>();

  /** Takes the data from a model, before its conversion drops it. */
  ConstantFiles(Operation root) {
    root.walkTrait(ConstantLike.class, this::add);
  }

  private void add(Operation constant) {
    Diagnostics out = Diagnostics.of(constant);
    Optional<Integer> id = GraphConstants.idOf(constant, out);
    if (id.isPresent()
        && GraphTypes.convert(constant.result(0).type()).orElse(null)
            instanceof ArmTensorType type) {
      DenseElementsAttribute own = GraphConstants.dataOf(constant, type, out);
      DenseElementsAttribute other = data.putIfAbsent(id.get(), own);
      out.require(other == null || other.equals(own), "shares the id %s with other data", id.get());
    }
  }

  /** Changes no file unless all could be written. */
  void writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    Path drafts = Files.createTempDirectory(folder, ".opdef-");
    try {
      for (Map.Entry<Integer, DenseElementsAttribute> entry : data.entrySet()) {
        try (OutputStream out = Files.newOutputStream(fileIn(drafts, entry.getKey()))) {
          Npy.write(Tensor.of(entry.getValue()), out);
        }
      }
      for (int id : data.keySet()) {
        Files.move(fileIn(drafts, id), fileIn(folder, id), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (int id : data.keySet()) {
        Files.deleteIfExists(fileIn(drafts, id));
      }
      Files.delete(drafts);
    }
  }

  private static Path fileIn(Path folder, int id) {
    return folder.resolve(Integer.toUnsignedString(id) + ".npy");
  }
}
