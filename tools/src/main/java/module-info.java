/** Imports declarations from other notations, exports dialects to them, and makes their site. */
@SuppressWarnings("requires-automatic") // JavaPoet names its module only in its manifest.
module dev.opdef.tools {
  requires com.google.gson;
  requires com.palantir.javapoet;
  requires dev.opdef.core;
  requires transitive dev.opdef.ir;
  requires transitive dev.opdef.spirv;
  requires transitive java.compiler;
  requires org.commonmark;
  requires org.commonmark.ext.gfm.tables;
  requires static org.jspecify;

  exports dev.opdef.tools;
}
