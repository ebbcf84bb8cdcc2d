/** What the author of a dialect writes. */
module dev.opdef.dsl {
  requires static transitive org.jspecify;

  exports dev.opdef.dsl;
  exports dev.opdef.dsl.constraint;
  exports dev.opdef.dsl.trait;
}
