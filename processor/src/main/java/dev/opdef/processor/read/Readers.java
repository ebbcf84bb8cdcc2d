package dev.opdef.processor.read;

/** The readers that all declarations of one round share. */
record Readers(
    Mirrors mirrors, Namespaces namespaces, ConstraintReader constraints, EnumReader enums) {
  static Readers of(Mirrors mirrors) {
    Namespaces namespaces = new Namespaces(mirrors);
    return new Readers(
        mirrors,
        namespaces,
        new ConstraintReader(mirrors, namespaces),
        new EnumReader(mirrors, namespaces));
  }
}
