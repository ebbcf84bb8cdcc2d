package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** What a ray query's committed intersection has hit. */
@EnumDef(name = "ray_query_committed_intersection_type")
public enum RayQueryCommittedIntersectionType implements Enumerant {
  @Case(value = 0, spelling = "RayQueryCommittedIntersectionNoneKHR")
  RAY_QUERY_COMMITTED_INTERSECTION_NONE_KHR,
  @Case(value = 1, spelling = "RayQueryCommittedIntersectionTriangleKHR")
  RAY_QUERY_COMMITTED_INTERSECTION_TRIANGLE_KHR,
  @Case(value = 2, spelling = "RayQueryCommittedIntersectionGeneratedKHR")
  RAY_QUERY_COMMITTED_INTERSECTION_GENERATED_KHR;

  @Override
  public Availability availability() {
    return Availability.of(Capability.RAY_QUERY_KHR);
  }
}
