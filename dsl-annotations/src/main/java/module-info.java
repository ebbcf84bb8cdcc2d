/** What the author of a dialect writes. */
@SuppressWarnings("module") // The runtime and the tools are compiled after this module.
module dev.opdef.dsl {
  requires static org.jspecify;

  exports dev.opdef.dsl;
  exports dev.opdef.dsl.constraint;
  exports dev.opdef.dsl.meaning;
  exports dev.opdef.dsl.rewrite;
  exports dev.opdef.dsl.trait;
  exports dev.opdef.dsl.internal to
      dev.opdef.ir,
      dev.opdef.tools;
}
