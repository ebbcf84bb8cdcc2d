package dev.opdef.processor.read;

/** The readers that all declarations of one round share. */
record Readers(
    Mirrors mirrors, Namespaces namespaces, ConstraintReader constraints, EnumReader enums) {
  static Readers of(Mirrors mirrors) {
    Namespaces namespaces = new Namespaces(mirrors);
    ConstraintReader constraints = new ConstraintReader(mirrors, namespaces);
    TraitReader traits = new TraitReader(mirrors, constraints);
    return new Readers(
        mirrors, namespaces, constraints, new EnumReader(mirrors, namespaces, traits));
  }
}
