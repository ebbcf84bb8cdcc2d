/** The dialects of MLIR that most files mix with their own. */
module dev.opdef.standard {
  requires transitive dev.opdef.core;
  requires static org.jspecify;

  exports dev.opdef.standard.arith;
  exports dev.opdef.standard.cf;
  exports dev.opdef.standard.math;
  exports dev.opdef.standard.memref;
  exports dev.opdef.standard.scf;
  exports dev.opdef.standard.shaped;
  exports dev.opdef.standard.tensor;
  exports dev.opdef.standard.ub;

  provides dev.opdef.ir.pass.DeclaredPass with
      dev.opdef.standard.scf.generated.ScfToCfImpl;
  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.standard.arith.generated.ArithDialectProvider,
      dev.opdef.standard.cf.generated.CfDialectProvider,
      dev.opdef.standard.math.generated.MathDialectProvider,
      dev.opdef.standard.memref.generated.MemRefDialectProvider,
      dev.opdef.standard.scf.generated.ScfDialectProvider,
      dev.opdef.standard.tensor.generated.TensorDialectProvider,
      dev.opdef.standard.ub.generated.UbDialectProvider;
}
