package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** What a ray query's committed intersection has hit. */
@EnumDef(name = "ray_query_committed_intersection_type")
public enum RayQueryCommittedIntersectionType implements Enumerant {
  @Case(value = 0, spelling = "RayQueryCommittedIntersectionNoneKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_COMMITTED_INTERSECTION_NONE_KHR,
  @Case(value = 1, spelling = "RayQueryCommittedIntersectionTriangleKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_COMMITTED_INTERSECTION_TRIANGLE_KHR,
  @Case(value = 2, spelling = "RayQueryCommittedIntersectionGeneratedKHR")
  @Requires(capabilities = Capability.RAY_QUERY_KHR)
  RAY_QUERY_COMMITTED_INTERSECTION_GENERATED_KHR;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.rayQueryCommittedIntersectionTypeKind().rules(this, ruleClass);
  }
}
