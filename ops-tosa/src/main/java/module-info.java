/** The tosa dialect and the TOSA instruction set of SPIR-V. */
module dev.opdef.tosa {
  requires transitive dev.opdef.core;
  requires transitive dev.opdef.spirv;
  requires transitive dev.opdef.standard;
  requires static org.jspecify;

  exports dev.opdef.tosa;
  exports dev.opdef.tosa.dsl;
  exports dev.opdef.tosa.rule;
  exports dev.opdef.tosa.spirv;
  exports dev.opdef.tosa.spirv.rule;
  exports dev.opdef.tosa.tensor;

  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.tosa.generated.TosaDialectProvider,
      dev.opdef.tosa.spirv.generated.SpirvTosaDialectProvider,
      dev.opdef.tosa.tensor.generated.TensorDialectProvider;
  provides dev.opdef.ir.pass.DeclaredPass with
      dev.opdef.tosa.internal.pass.generated.AttachLeastTargetPassImpl,
      dev.opdef.tosa.internal.pass.generated.AttachTargetPassImpl,
      dev.opdef.tosa.internal.pass.generated.InferShapesPassImpl,
      dev.opdef.tosa.internal.pass.generated.ValidatePassImpl;
  // Programs written for 0.1.0 look these four up as services of Pass.
  provides dev.opdef.ir.pass.Pass with
      dev.opdef.tosa.internal.pass.generated.AttachLeastTargetPassImpl,
      dev.opdef.tosa.internal.pass.generated.AttachTargetPassImpl,
      dev.opdef.tosa.internal.pass.generated.InferShapesPassImpl,
      dev.opdef.tosa.internal.pass.generated.ValidatePassImpl;
}
