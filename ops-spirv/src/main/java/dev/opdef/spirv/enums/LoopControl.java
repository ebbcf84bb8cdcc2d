package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Hints for a loop. */
@EnumDef(name = "loop_control", bits = true)
public enum LoopControl implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  /** Asks that the loop be unrolled. */
  @Case(value = 0x1, spelling = "Unroll")
  UNROLL,
  /** Asks that it not be. */
  @Case(value = 0x2, spelling = "DontUnroll")
  DONT_UNROLL,
  /** No iteration depends on another. */
  @Case(value = 0x4, spelling = "DependencyInfinite")
  @Requires(since = Version.V1_1)
  DEPENDENCY_INFINITE,
  /** Takes the number of iterations within which none depends on another. */
  @Case(value = 0x8, spelling = "DependencyLength")
  @Requires(since = Version.V1_1)
  DEPENDENCY_LENGTH,
  /** Takes the least number of iterations. */
  @Case(value = 0x10, spelling = "MinIterations")
  @Requires(since = Version.V1_4)
  MIN_ITERATIONS,
  /** Takes the greatest number of iterations. */
  @Case(value = 0x20, spelling = "MaxIterations")
  @Requires(since = Version.V1_4)
  MAX_ITERATIONS,
  /** Takes a number that divides the number of iterations. */
  @Case(value = 0x40, spelling = "IterationMultiple")
  @Requires(since = Version.V1_4)
  ITERATION_MULTIPLE,
  /** Takes the number of iterations to peel off. */
  @Case(value = 0x80, spelling = "PeelCount")
  @Requires(since = Version.V1_4)
  PEEL_COUNT,
  /** Takes the factor by which to unroll. */
  @Case(value = 0x100, spelling = "PartialCount")
  @Requires(since = Version.V1_4)
  PARTIAL_COUNT,
  @Case(
      value = 0x10000,
      spelling = "InitiationIntervalINTEL",
      formerSpellings = "InitiationIntervalALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  INITIATION_INTERVAL_ALTERA,
  @Case(value = 0x20000, spelling = "MaxConcurrencyINTEL", formerSpellings = "MaxConcurrencyALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  MAX_CONCURRENCY_ALTERA,
  @Case(
      value = 0x40000,
      spelling = "DependencyArrayINTEL",
      formerSpellings = "DependencyArrayALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  DEPENDENCY_ARRAY_ALTERA,
  @Case(value = 0x80000, spelling = "PipelineEnableINTEL", formerSpellings = "PipelineEnableALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  PIPELINE_ENABLE_ALTERA,
  @Case(value = 0x100000, spelling = "LoopCoalesceINTEL", formerSpellings = "LoopCoalesceALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  LOOP_COALESCE_ALTERA,
  @Case(
      value = 0x200000,
      spelling = "MaxInterleavingINTEL",
      formerSpellings = "MaxInterleavingALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  MAX_INTERLEAVING_ALTERA,
  @Case(
      value = 0x400000,
      spelling = "SpeculatedIterationsINTEL",
      formerSpellings = "SpeculatedIterationsALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  SPECULATED_ITERATIONS_ALTERA,
  @Case(value = 0x800000, spelling = "NoFusionINTEL", formerSpellings = "NoFusionALTERA")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  NO_FUSION_ALTERA,
  @Case(value = 0x1000000, spelling = "LoopCountALTERA", formerSpellings = "LoopCountINTEL")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  LOOP_COUNT_ALTERA,
  @Case(
      value = 0x2000000,
      spelling = "MaxReinvocationDelayALTERA",
      formerSpellings = "MaxReinvocationDelayINTEL")
  @Requires(capabilities = Capability.FPGA_LOOP_CONTROLS_ALTERA)
  MAX_REINVOCATION_DELAY_ALTERA,
  @Case(value = 0x10000000, spelling = "MultipleWaitQueuesQCOM")
  MULTIPLE_WAIT_QUEUES_QCOM;

  @Override
  public List<Parameter> parameters() {
    return switch (this) {
      case DEPENDENCY_LENGTH,
          MIN_ITERATIONS,
          MAX_ITERATIONS,
          ITERATION_MULTIPLE,
          PEEL_COUNT,
          PARTIAL_COUNT,
          INITIATION_INTERVAL_ALTERA,
          MAX_CONCURRENCY_ALTERA,
          DEPENDENCY_ARRAY_ALTERA,
          PIPELINE_ENABLE_ALTERA,
          LOOP_COALESCE_ALTERA,
          MAX_INTERLEAVING_ALTERA,
          SPECULATED_ITERATIONS_ALTERA,
          LOOP_COUNT_ALTERA,
          MAX_REINVOCATION_DELAY_ALTERA,
          MULTIPLE_WAIT_QUEUES_QCOM ->
          List.of(Parameter.INTEGER);
      default -> List.of();
    };
  }

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.loopControlKind().rules(this, ruleClass);
  }
}
