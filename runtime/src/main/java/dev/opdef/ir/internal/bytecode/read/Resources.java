package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.type.ShapedType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The blobs of dense resources, and the resources of other tools. */
final class Resources {
  /** Another tool's blob is kept as its text, which must fit a string. */
  private static final int MAX_EXTERNAL_BYTES = 512 << 20;

  final List<ExternalResource> external = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private final Map<String, Optional<ResourceBlob>> blobs = new HashMap<>();

  Resources(Header header, Strings strings, NameTable names) {
    if (!header.has(Section.RESOURCES) && !header.has(Section.RESOURCE_INDEX)) {
      return;
    }
    Cursor index = header.section(Section.RESOURCE_INDEX);
    Cursor data = header.section(Section.RESOURCES);
    for (int groups = index.count("groups of resources"); groups > 0; groups--) {
      readGroup(index, data, strings, Optional.of(strings.read(index)));
    }
    while (index.remaining() > 0) {
      String dialect = names.dialect(index);
      if (!dialect.equals(Format.BUILTIN)) {
        throw index.error("unexpected 'resource' section for dialect '" + dialect + "'");
      }
      readGroup(index, data, strings, Optional.empty());
    }
    data.finish();
  }

  private void readGroup(Cursor index, Cursor data, Strings strings, Optional<String> tool) {
    long sectionEnd = data.end();
    for (int left = index.count("resources"); left > 0; left--) {
      String key = strings.read(index);
      long start = data.skip(index.unsigned());
      int kind = index.nextByte();
      if (kind != Format.BLOB && (tool.isEmpty() || kind > Format.STRING)) {
        throw index.error("the resource '" + key + "' cannot be of kind " + kind);
      }
      data.moveTo(start, data.position());
      if (tool.isEmpty()) {
        declare(key, data.remaining() == 0 ? Optional.empty() : Optional.of(readBlob(data)), index);
      } else {
        external.add(
            new ExternalResource(
                checkTool(tool.get(), index), key, readValue(kind, data, strings)));
      }
      data.finish();
      data.moveTo(data.position(), sectionEnd);
    }
  }

  private void declare(String key, Optional<ResourceBlob> blob, Cursor index) {
    keys.add(key);
    if (blobs.put(key, blob) != null) {
      throw index.error("redefinition of resource '" + key + "'");
    }
  }

  private static String checkTool(String name, Cursor index) {
    if (!Names.isKeyword(name)) {
      throw index.error("'" + name + "' is no name for a group of resources");
    }
    return name;
  }

  private static ResourceBlob readBlob(Cursor data) {
    int alignment = data.alignment();
    long length = data.unsigned();
    data.skipPadding(alignment);
    ByteBuffer bytes = data.view(length);
    return Cursor.isWorthKeeping(bytes)
        ? ResourceBlob.viewOf(alignment, bytes)
        : ResourceBlob.of(alignment, bytes);
  }

  private static Attribute readValue(int kind, Cursor data, Strings strings) {
    if (kind != Format.BLOB) {
      return kind == Format.BOOL
          ? IntegerAttribute.of(data.bool())
          : StringAttribute.of(strings.read(data));
    }
    ResourceBlob blob = readBlob(data);
    if (blob.size() > MAX_EXTERNAL_BYTES) {
      throw data.error("an external resource is limited to " + MAX_EXTERNAL_BYTES + " bytes");
    }
    HexFormat hex = HexFormat.of().withUpperCase();
    return StringAttribute.of(
        "0x"
            + hex.toHexDigits(Integer.reverseBytes(blob.alignment()))
            + hex.formatHex(Cursor.copyOf(blob.asByteBuffer())));
  }

  /** Reads a handle, and returns the attribute for its resource. */
  DenseResourceAttribute read(ShapedType type, Cursor in) {
    String key = keys.get(in.checkIndex(in.unsigned(), keys.size(), "resource"));
    ResourceBlob blob = blob(key);
    return blob == null
        ? DenseResourceAttribute.elided(type, key)
        : DenseResourceAttribute.of(type, key, blob);
  }

  /** Returns the blob of a key, or null. */
  @Nullable ResourceBlob blob(String key) {
    return blobs.getOrDefault(key, Optional.empty()).orElse(null);
  }
}
