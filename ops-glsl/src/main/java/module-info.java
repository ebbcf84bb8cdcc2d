/** The extended instruction set GLSL.std.450. */
module dev.opdef.glsl {
  requires static org.jspecify;
  requires transitive dev.opdef.spirv;

  exports dev.opdef.glsl;

  provides dev.opdef.ir.rewrite.RuleSet with
      dev.opdef.glsl.generated.GlRulesImpl;
  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.glsl.generated.GlDialectProvider;
}
