/** The builtin ops, the func dialect and the quant types. */
@SuppressWarnings("module") // The tosa module is compiled after this one.
module dev.opdef.core {
  requires transitive dev.opdef.ir;
  requires static org.jspecify;

  exports dev.opdef.core;
  exports dev.opdef.core.builtin;
  exports dev.opdef.core.convert;
  exports dev.opdef.core.directive;
  exports dev.opdef.core.func;
  exports dev.opdef.core.internal.call to
      dev.opdef.tosa;
  exports dev.opdef.core.pass;
  exports dev.opdef.core.quant;

  uses dev.opdef.core.ExampleCheck;

  provides dev.opdef.ir.pass.DeclaredPass with
      dev.opdef.core.pass.generated.CanonicalizeImpl,
      dev.opdef.core.pass.generated.CseImpl,
      dev.opdef.core.pass.generated.InlineImpl,
      dev.opdef.core.pass.generated.ReconcileUnrealizedCastsImpl,
      dev.opdef.core.pass.generated.StripDebugInfoImpl,
      dev.opdef.core.pass.generated.SymbolDceImpl;
  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.core.builtin.generated.BuiltinDialectProvider,
      dev.opdef.core.func.generated.FuncDialectProvider,
      dev.opdef.core.quant.generated.QuantDialectProvider;
}
