package dev.opdef.ir.internal.bytecode;

/** The parts of a file. Each one's ordinal is its id. */
@SuppressWarnings("EnumOrdinal")
public enum Section {
  STRINGS("string"),
  DIALECTS("dialect"),
  ENTRIES("attribute and type"),
  ENTRY_SIZES("attribute and type offset"),
  IR("IR"),
  RESOURCES("resource"),
  RESOURCE_INDEX("resource offset"),
  DIALECT_VERSIONS("dialect version"),
  PROPERTIES("properties");

  private final String title;

  Section(String title) {
    this.title = title;
  }

  public int id() {
    return ordinal();
  }

  @Override
  public String toString() {
    return "the " + title + " section";
  }
}
