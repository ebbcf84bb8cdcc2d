package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** Which of a ray query's two intersections is meant. */
@EnumDef(name = "ray_query_intersection")
public enum RayQueryIntersection implements Enumerant {
  @Case(value = 0, spelling = "RayQueryCandidateIntersectionKHR")
  RAY_QUERY_CANDIDATE_INTERSECTION_KHR,
  @Case(value = 1, spelling = "RayQueryCommittedIntersectionKHR")
  RAY_QUERY_COMMITTED_INTERSECTION_KHR;

  @Override
  public Availability availability() {
    return Availability.of(Capability.RAY_QUERY_KHR);
  }
}
