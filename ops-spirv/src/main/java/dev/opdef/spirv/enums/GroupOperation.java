package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How the values of a group's invocations are combined. */
@EnumDef(name = "group_operation")
public enum GroupOperation implements Enumerant {
  @Case(value = 0, spelling = "Reduce")
  REDUCE,
  @Case(value = 1, spelling = "InclusiveScan")
  INCLUSIVE_SCAN,
  @Case(value = 2, spelling = "ExclusiveScan")
  EXCLUSIVE_SCAN,
  @Case(value = 3, spelling = "ClusteredReduce")
  CLUSTERED_REDUCE,
  @Case(value = 6, spelling = "PartitionedReduceNV", formerSpellings = "PartitionedReduceEXT")
  PARTITIONED_REDUCE_EXT,
  @Case(
      value = 7,
      spelling = "PartitionedInclusiveScanNV",
      formerSpellings = "PartitionedInclusiveScanEXT")
  PARTITIONED_INCLUSIVE_SCAN_EXT,
  @Case(
      value = 8,
      spelling = "PartitionedExclusiveScanNV",
      formerSpellings = "PartitionedExclusiveScanEXT")
  PARTITIONED_EXCLUSIVE_SCAN_EXT;

  @Override
  public Availability availability() {
    return switch (this) {
      case REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN ->
          Availability.of(
              Capability.KERNEL,
              Capability.GROUP_NON_UNIFORM_ARITHMETIC,
              Capability.GROUP_NON_UNIFORM_BALLOT);
      case CLUSTERED_REDUCE ->
          Availability.of(Capability.GROUP_NON_UNIFORM_CLUSTERED).since(Version.V1_3);
      case PARTITIONED_REDUCE_EXT, PARTITIONED_INCLUSIVE_SCAN_EXT, PARTITIONED_EXCLUSIVE_SCAN_EXT ->
          Availability.of(Capability.GROUP_NON_UNIFORM_PARTITIONED_EXT);
    };
  }
}
