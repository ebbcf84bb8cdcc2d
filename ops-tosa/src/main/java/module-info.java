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
  exports dev.opdef.tosa.spirv.ml;
  exports dev.opdef.tosa.spirv.rule;
  exports dev.opdef.tosa.tensor;

  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.tosa.generated.TosaDialectProvider,
      dev.opdef.tosa.spirv.generated.SpirvTosaDialectProvider,
      dev.opdef.tosa.spirv.ml.generated.SpirvExperimentalMLDialectProvider,
      dev.opdef.tosa.tensor.generated.TensorDialectProvider;
  provides dev.opdef.ir.pass.DeclaredPass with
      dev.opdef.tosa.internal.lower.generated.MarkGraphConstantsPassImpl,
      dev.opdef.tosa.internal.lower.generated.TosaToSpirvPassImpl,
      dev.opdef.tosa.internal.lower.generated.TosaToSpirvPipelineImpl,
      dev.opdef.tosa.internal.pass.generated.LayerwiseConstantFoldPassImpl,
      dev.opdef.tosa.internal.pass.generated.ReduceTransposesPassImpl,
      dev.opdef.tosa.internal.resize.generated.SetInputShapesPassImpl,
      dev.opdef.tosa.internal.retype.generated.NarrowF64PassImpl,
      dev.opdef.tosa.internal.retype.generated.NarrowI64PassImpl,
      dev.opdef.tosa.internal.retype.generated.SignlessPassImpl,
      dev.opdef.tosa.internal.retype.generated.StripQuantTypesPassImpl,
      dev.opdef.tosa.internal.retype.generated.WidenIntegersPassImpl,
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
