package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import java.util.EnumMap;
import java.util.Map;

/** What a file says of itself, and where its sections lie. */
final class Header {
  private static final int MAX_PRODUCER_SHOWN = 60;

  final int version;

  /** The start of the name of what wrote the file. */
  final String producer;

  final Allowance allowance;

  private final Cursor in;
  private final Map<Section, Cursor> sections = new EnumMap<>(Section.class);

  Header(Cursor in) {
    this.in = in;
    allowance = new Allowance(in.fileSize());
    in.skip(Integer.BYTES);
    long number = in.unsigned();
    producer = readProducer();
    if (number < 0 || number > Format.LATEST) {
      throw in.errorAt(
          Integer.BYTES,
          String.format(
              "'%s' wrote this as version %s of bytecode, and only 0 to %s are read; write it with"
                  + " --emit-bytecode-version=%3$s",
              producer, Long.toUnsignedString(number), Format.LATEST));
    }
    version = (int) number;
    while (in.remaining() > 0) {
      readSection();
    }
  }

  private String readProducer() {
    StringBuilder name = new StringBuilder();
    for (int next = in.nextByte(); next != 0; next = in.nextByte()) {
      if (name.length() < MAX_PRODUCER_SHOWN) {
        name.append(next >= ' ' && next <= '~' ? (char) next : '?');
      }
    }
    return name.toString();
  }

  private void readSection() {
    int first = in.nextByte();
    Section[] all = Section.values();
    Section section = all[in.checkIndex(first & ~Format.ALIGNED, all.length, "section")];
    if (sections.containsKey(section)) {
      throw in.error(section + " comes twice");
    }
    sections.put(section, in.enter(section, in.sectionLength(first, section)));
  }

  /** Returns whether the file has what {@link Format#PRODUCER} promises. */
  boolean isOurs() {
    return producer.equals(Format.PRODUCER);
  }

  boolean has(Section section) {
    return sections.containsKey(section);
  }

  /** Returns the cursor of a section that must be there. */
  Cursor section(Section section) {
    Cursor found = sections.get(section);
    if (found == null) {
      throw in.error("the file ends without " + section);
    }
    return found;
  }
}
