package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** Which of a ray query's two intersections is meant. */
@EnumDef(name = "ray_query_intersection")
public enum RayQueryIntersection implements Enumerant {
  @Case(value = 0, spelling = "RayQueryCandidateIntersectionKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_CANDIDATE_INTERSECTION_KHR,
  @Case(value = 1, spelling = "RayQueryCommittedIntersectionKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_COMMITTED_INTERSECTION_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.rayQueryIntersectionKind().rules(this, ruleClass);
  }
}
