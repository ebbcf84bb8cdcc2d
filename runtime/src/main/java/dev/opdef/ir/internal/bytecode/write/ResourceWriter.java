package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.internal.text.ResourceNames;
import dev.opdef.ir.type.IntegerType;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gathers the resources of a file, and lays out their two sections. */
final class ResourceWriter {
  final Output index = new Output();
  final Output data = new Output();

  private final Numbering strings;
  private final Numbering dialects;
  private final ResourceNames names = new ResourceNames();
  private final Numbering handles = new Numbering();
  private ByteBuffer padding = ByteBuffer.allocate(0);

  ResourceWriter(Numbering strings, Numbering dialects) {
    this.strings = strings;
    this.dialects = dialects;
  }

  int handleOf(DenseResourceAttribute resource) {
    return handles.of(names.nameOf(resource));
  }

  /** Returns a resource as a text is to name it. */
  DenseResourceAttribute underItsKey(DenseResourceAttribute resource) {
    return DenseResourceAttribute.elided(resource.type(), handles.names().get(handleOf(resource)));
  }

  /** Returns the strictest alignment of a blob, which the section of data must have. */
  int alignment() {
    return padding.capacity() + 1;
  }

  /** Returns the padding for an alignment that is at most the strictest. */
  ByteBuffer paddingAt(long offset, int alignment) {
    return padding.slice(0, Format.paddingAt(offset, alignment));
  }

  /** Fills both sections. */
  void finish(List<ExternalResource> external) {
    Map<String, List<ExternalResource>> groups = ExternalResource.byGroup(external);
    index.unsigned(groups.size());
    for (Map.Entry<String, List<ExternalResource>> group : groups.entrySet()) {
      index.unsigned(strings.of(group.getKey()));
      index.unsigned(group.getValue().size());
      group.getValue().forEach(this::addExternal);
    }
    if (!names.blobs().isEmpty()) {
      index.unsigned(dialects.of(Format.BUILTIN));
      index.unsigned(names.blobs().size());
      for (Map.Entry<String, Optional<ResourceBlob>> entry : names.blobs().entrySet()) {
        long start = data.length();
        entry.getValue().ifPresent(blob -> addBlob(entry.getKey(), blob));
        addToIndex(entry.getKey(), start, Format.BLOB);
      }
    }
  }

  private void addExternal(ExternalResource resource) {
    long start = data.length();
    int kind;
    if (resource.value() instanceof StringAttribute string) {
      Optional<ResourceBlob> blob = blobSpelledAs(string.value());
      kind = blob.isPresent() ? Format.BLOB : Format.STRING;
      blob.ifPresentOrElse(
          bytes -> addBlob(resource.key(), bytes), () -> data.unsigned(strings.of(string.value())));
    } else if (resource.value() instanceof IntegerAttribute flag
        && flag.type().equals(IntegerType.I1)) {
      kind = Format.BOOL;
      data.addByte(flag.booleanValue() ? 1 : 0);
    } else {
      throw Diagnostics.unlocated()
          .error(
              "the external resource '" + resource.key() + "' is neither a string nor a boolean");
    }
    addToIndex(resource.key(), start, kind);
  }

  /** Returns the blob that is read back as just this text, if there is one. */
  private static Optional<ResourceBlob> blobSpelledAs(String text) {
    if (text.length() % 2 != 0 || !text.matches("0x[0-9A-F]{8,}+")) {
      return Optional.empty();
    }
    ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().parseHex(text, 2, text.length()));
    int alignment = Integer.reverseBytes(bytes.getInt());
    return Integer.bitCount(alignment) == 1 && alignment > 0 && alignment <= Limits.MAX_ALIGNMENT
        ? Optional.of(ResourceBlob.viewOf(alignment, bytes))
        : Optional.empty();
  }

  private void addBlob(String key, ResourceBlob blob) {
    // Text may leave the alignment at 0, which asks for no more than 1 does.
    int alignment = Math.max(blob.alignment(), 1);
    if (alignment > Limits.MAX_ALIGNMENT) {
      throw Diagnostics.unlocated()
          .error(
              "bytecode aligns a blob to at most "
                  + Limits.MAX_ALIGNMENT
                  + " bytes, but '"
                  + key
                  + "' asks for "
                  + alignment);
    }
    if (alignment > alignment()) {
      byte[] filler = new byte[alignment - 1];
      Arrays.fill(filler, (byte) Format.PADDING);
      padding = ByteBuffer.wrap(filler);
    }
    data.unsigned(alignment);
    data.unsigned(blob.size());
    data.add(paddingAt(data.length(), alignment));
    data.add(blob.asByteBuffer());
  }

  private void addToIndex(String key, long start, int kind) {
    index.unsigned(strings.of(key));
    index.unsigned(data.length() - start);
    index.addByte(kind);
  }
}
