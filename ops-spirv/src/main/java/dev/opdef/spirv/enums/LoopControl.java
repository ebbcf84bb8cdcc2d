package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;
import java.util.List;

/** Hints for a loop. */
@EnumDef(name = "loop_control", bits = true)
public enum LoopControl implements Enumerant {
  @Case(value = 0x0, spelling = "None")
  NONE,
  @Case(value = 0x1, spelling = "Unroll")
  UNROLL,
  @Case(value = 0x2, spelling = "DontUnroll")
  DONT_UNROLL,
  @Case(value = 0x4, spelling = "DependencyInfinite")
  DEPENDENCY_INFINITE,
  @Case(value = 0x8, spelling = "DependencyLength")
  DEPENDENCY_LENGTH,
  @Case(value = 0x10, spelling = "MinIterations")
  MIN_ITERATIONS,
  @Case(value = 0x20, spelling = "MaxIterations")
  MAX_ITERATIONS,
  @Case(value = 0x40, spelling = "IterationMultiple")
  ITERATION_MULTIPLE,
  @Case(value = 0x80, spelling = "PeelCount")
  PEEL_COUNT,
  @Case(value = 0x100, spelling = "PartialCount")
  PARTIAL_COUNT,
  @Case(
      value = 0x10000,
      spelling = "InitiationIntervalINTEL",
      formerSpellings = "InitiationIntervalALTERA")
  INITIATION_INTERVAL_ALTERA,
  @Case(value = 0x20000, spelling = "MaxConcurrencyINTEL", formerSpellings = "MaxConcurrencyALTERA")
  MAX_CONCURRENCY_ALTERA,
  @Case(
      value = 0x40000,
      spelling = "DependencyArrayINTEL",
      formerSpellings = "DependencyArrayALTERA")
  DEPENDENCY_ARRAY_ALTERA,
  @Case(value = 0x80000, spelling = "PipelineEnableINTEL", formerSpellings = "PipelineEnableALTERA")
  PIPELINE_ENABLE_ALTERA,
  @Case(value = 0x100000, spelling = "LoopCoalesceINTEL", formerSpellings = "LoopCoalesceALTERA")
  LOOP_COALESCE_ALTERA,
  @Case(
      value = 0x200000,
      spelling = "MaxInterleavingINTEL",
      formerSpellings = "MaxInterleavingALTERA")
  MAX_INTERLEAVING_ALTERA,
  @Case(
      value = 0x400000,
      spelling = "SpeculatedIterationsINTEL",
      formerSpellings = "SpeculatedIterationsALTERA")
  SPECULATED_ITERATIONS_ALTERA,
  @Case(value = 0x800000, spelling = "NoFusionINTEL", formerSpellings = "NoFusionALTERA")
  NO_FUSION_ALTERA,
  @Case(value = 0x1000000, spelling = "LoopCountALTERA", formerSpellings = "LoopCountINTEL")
  LOOP_COUNT_ALTERA,
  @Case(
      value = 0x2000000,
      spelling = "MaxReinvocationDelayALTERA",
      formerSpellings = "MaxReinvocationDelayINTEL")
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
  public Availability availability() {
    return switch (this) {
      case DEPENDENCY_INFINITE, DEPENDENCY_LENGTH -> Availability.ALWAYS.since(Version.V1_1);
      case MIN_ITERATIONS, MAX_ITERATIONS, ITERATION_MULTIPLE, PEEL_COUNT, PARTIAL_COUNT ->
          Availability.ALWAYS.since(Version.V1_4);
      case INITIATION_INTERVAL_ALTERA,
          MAX_CONCURRENCY_ALTERA,
          DEPENDENCY_ARRAY_ALTERA,
          PIPELINE_ENABLE_ALTERA,
          LOOP_COALESCE_ALTERA,
          MAX_INTERLEAVING_ALTERA,
          SPECULATED_ITERATIONS_ALTERA,
          NO_FUSION_ALTERA,
          LOOP_COUNT_ALTERA,
          MAX_REINVOCATION_DELAY_ALTERA ->
          Availability.of(Capability.FPGA_LOOP_CONTROLS_ALTERA);
      default -> Availability.ALWAYS;
    };
  }
}
