package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Float32InBinary;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.FloatArithmetic.FloatUnaryOp;

/** Rates of change between neighboring fragments. The neighbors must run the same instruction. */
public interface Derivatives {
  /** Estimates how fast a float changes across the screen. */
  @Group("Fragments")
  @Float32InBinary
  @Describe(member = "operand", as = "The value, which the neighboring fragments compute too.")
  @UndefinedIf("a neighboring fragment does not run this same instruction")
  interface DerivativeOp extends FloatUnaryOp, BlockBound {}

  /** Gives a value's rate of change along x, finely or coarsely as the device prefers. */
  @Op(name = "DPdx", opcode = 207)
  @Requires(capabilities = Capability.SHADER)
  @Describe(member = "result", as = "Its change from one fragment to the next along x.")
  @Example("%r = spirv.DPdx %a : vector<2xf32>")
  interface DPdxOp extends DerivativeOp {}

  /** Gives a value's rate of change along y, finely or coarsely as the device prefers. */
  @Op(name = "DPdy", opcode = 208)
  @Requires(capabilities = Capability.SHADER)
  @Describe(member = "result", as = "Its change from one fragment to the next along y.")
  @Example("%r = spirv.DPdy %a : vector<2xf32>")
  interface DPdyOp extends DerivativeOp {}

  /** Adds the magnitudes of {@code DPdx} and {@code DPdy}. */
  @Op(name = "Fwidth", opcode = 209)
  @Requires(capabilities = Capability.SHADER)
  @Describe(member = "result", as = "The magnitudes of its changes along x and along y, added up.")
  @Example("%r = spirv.Fwidth %a : vector<2xf32>")
  interface FwidthOp extends DerivativeOp {}

  /** Gives a value's rate of change along x, from this fragment and its direct neighbor. */
  @Op(name = "DPdxFine", opcode = 210)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "Its change from one fragment to the next along x.")
  @Example("%r = spirv.DPdxFine %a : vector<2xf32>")
  interface DPdxFineOp extends DerivativeOp {}

  /** Gives a value's rate of change along y, from this fragment and its direct neighbor. */
  @Op(name = "DPdyFine", opcode = 211)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "Its change from one fragment to the next along y.")
  @Example("%r = spirv.DPdyFine %a : vector<2xf32>")
  interface DPdyFineOp extends DerivativeOp {}

  /** Adds the magnitudes of {@code DPdxFine} and {@code DPdyFine}. */
  @Op(name = "FwidthFine", opcode = 212)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "The magnitudes of its changes along x and along y, added up.")
  @Example("%r = spirv.FwidthFine %a : vector<2xf32>")
  interface FwidthFineOp extends DerivativeOp {}

  /** Gives a value's rate of change along x. Nearby fragments may share one estimate. */
  @Op(name = "DPdxCoarse", opcode = 213)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "Its change from one fragment to the next along x.")
  @Example("%r = spirv.DPdxCoarse %a : vector<2xf32>")
  interface DPdxCoarseOp extends DerivativeOp {}

  /** Gives a value's rate of change along y. Nearby fragments may share one estimate. */
  @Op(name = "DPdyCoarse", opcode = 214)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "Its change from one fragment to the next along y.")
  @Example("%r = spirv.DPdyCoarse %a : vector<2xf32>")
  interface DPdyCoarseOp extends DerivativeOp {}

  /** Adds the magnitudes of {@code DPdxCoarse} and {@code DPdyCoarse}. */
  @Op(name = "FwidthCoarse", opcode = 215)
  @Requires(capabilities = Capability.DERIVATIVE_CONTROL)
  @Describe(member = "result", as = "The magnitudes of its changes along x and along y, added up.")
  @Example("%r = spirv.FwidthCoarse %a : vector<2xf32>")
  interface FwidthCoarseOp extends DerivativeOp {}
}
