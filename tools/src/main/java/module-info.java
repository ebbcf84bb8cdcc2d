/** Imports declarations from other notations, and exports dialects to them. */
@SuppressWarnings("requires-automatic") // JavaPoet names its module only in its manifest.
module dev.opdef.tools {
  requires com.google.gson;
  requires com.palantir.javapoet;
  requires dev.opdef.core;
  requires transitive dev.opdef.ir;
  requires transitive dev.opdef.spirv;
  requires transitive java.compiler;
  requires static org.jspecify;

  exports dev.opdef.tools;
}
