/** The spirv dialect, and its binary form. */
module dev.opdef.spirv {
  requires static org.jspecify;
  requires transitive dev.opdef.core;

  exports dev.opdef.spirv;
  exports dev.opdef.spirv.availability;
  exports dev.opdef.spirv.constant;
  exports dev.opdef.spirv.constraint;
  exports dev.opdef.spirv.enums;
  exports dev.opdef.spirv.eval;
  exports dev.opdef.spirv.flow;
  exports dev.opdef.spirv.instruction;
  exports dev.opdef.spirv.opencl;
  exports dev.opdef.spirv.reflect;
  exports dev.opdef.spirv.rule;
  exports dev.opdef.spirv.type;

  provides dev.opdef.core.ExampleCheck with
      dev.opdef.spirv.internal.binary.BinaryExampleCheck;
  provides dev.opdef.ir.pass.DeclaredPass with
      dev.opdef.spirv.internal.pass.generated.LowerAbiAttributesPassImpl,
      dev.opdef.spirv.internal.pass.generated.SpecializePassImpl,
      dev.opdef.spirv.internal.pass.generated.UpdateVcePassImpl;
  provides dev.opdef.ir.spi.DialectProvider with
      dev.opdef.spirv.generated.SpirvDialectProvider,
      dev.opdef.spirv.opencl.generated.ClDialectProvider;
}
