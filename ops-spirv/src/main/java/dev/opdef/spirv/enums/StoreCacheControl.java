package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a store uses one level of cache. */
@EnumDef(name = "store_cache_control")
public enum StoreCacheControl implements Enumerant {
  @Case(value = 0, spelling = "Uncached", formerSpellings = "UncachedINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  UNCACHED_INTEL,
  @Case(value = 1, spelling = "WriteThrough", formerSpellings = "WriteThroughINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  WRITE_THROUGH_INTEL,
  @Case(value = 2, spelling = "WriteBack", formerSpellings = "WriteBackINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  WRITE_BACK_INTEL,
  @Case(value = 3, spelling = "Streaming", formerSpellings = "StreamingINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  STREAMING_INTEL;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.storeCacheControlKind().rules(this, ruleClass);
  }
}
