package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.load.ForeignResources;
import dev.opdef.ir.internal.text.ExternalResource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Lays out the whole file for an op, so that nothing is written of one that is refused. */
public final class FileWriter {
  private final int version;
  private final Numbering strings = new Numbering();
  private final Numbering dialects = new Numbering();
  private final Output file = new Output();

  public FileWriter(Operation top, int version) {
    this.version = version;
    Groups names = new Groups(dialects);
    EntryWriter entries = new EntryWriter(strings, dialects);
    PropertyWriter properties = new PropertyWriter(version, entries);
    List<ExternalResource> external = ForeignResources.of(top);
    DictionaryAttribute extra =
        external.isEmpty()
            ? top.extraAttributes()
            : top.extraAttributes().without(ForeignResources.ATTRIBUTE);
    Output ir =
        new IrWriter(version, strings, names, entries, properties, new ValueNumbers(top))
            .section(top, extra);
    // Each of these may still name a dialect or a string.
    entries.resources.finish(external);
    Output sizes = entries.sizes();
    Output dialectSection = dialectSection(names);

    addHeader();
    add(Section.DIALECTS, dialectSection);
    add(Section.ENTRY_SIZES, sizes);
    add(Section.ENTRIES, entries.entries());
    add(Section.IR, ir);
    add(Section.RESOURCE_INDEX, entries.resources.index);
    addResources(entries.resources);
    add(Section.STRINGS, stringSection(properties.layouts()));
    if (version >= Format.PROPERTIES) {
      add(Section.PROPERTIES, properties.blobs.section());
    }
  }

  public void writeTo(OutputStream out) throws IOException {
    file.writeTo(out);
    out.flush();
  }

  private void addHeader() {
    file.add(ByteBuffer.allocate(Integer.BYTES).putInt(0, Format.MAGIC));
    file.unsigned(version);
    file.add(Utf8.encode(Format.PRODUCER));
    file.addByte(0);
  }

  private void add(Section section, Output payload) {
    file.addByte(section.id());
    file.unsigned(payload.length());
    file.add(payload);
  }

  private void addResources(ResourceWriter resources) {
    int alignment = resources.alignment();
    if (alignment == 1) {
      add(Section.RESOURCES, resources.data);
      return;
    }
    file.addByte(Section.RESOURCES.id() | Format.ALIGNED);
    file.unsigned(resources.data.length());
    file.unsigned(alignment);
    file.add(resources.paddingAt(file.length(), alignment));
    file.add(resources.data);
  }

  private Output dialectSection(Groups names) {
    Output groups = names.finish();
    Output section = new Output();
    section.unsigned(dialects.names().size());
    for (String dialect : dialects.names()) {
      section.unsigned((long) strings.of(dialect) << (version < Format.DIALECT_VERSIONS ? 0 : 1));
    }
    if (version >= Format.OPTIONAL_LOCATIONS) {
      section.unsigned(names.size());
    }
    section.add(groups);
    return section;
  }

  private Output stringSection(String last) {
    List<byte[]> all = new ArrayList<>();
    for (String string : strings.names()) {
      all.add(Utf8.encode(string));
    }
    all.add(Utf8.encode(last));
    Output section = new Output();
    section.unsigned(all.size());
    for (int i = all.size() - 1; i >= 0; i--) {
      section.unsigned(all.get(i).length + 1L);
    }
    for (byte[] string : all) {
      section.add(ByteBuffer.wrap(string));
      section.addByte(0);
    }
    return section;
  }
}
