package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What a ray query's candidate intersection has hit. */
@EnumDef(name = "ray_query_candidate_intersection_type")
public enum RayQueryCandidateIntersectionType implements Enumerant {
  @Case(value = 0, spelling = "RayQueryCandidateIntersectionTriangleKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_CANDIDATE_INTERSECTION_TRIANGLE_KHR,
  @Case(value = 1, spelling = "RayQueryCandidateIntersectionAABBKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_CANDIDATE_INTERSECTION_AABB_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.rayQueryCandidateIntersectionTypeKind().rules(this, ruleClass);
  }
}
