package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.availability.Requires;
import java.util.List;

/** How a load uses one level of cache. */
@EnumDef(name = "load_cache_control")
public enum LoadCacheControl implements Enumerant {
  @Case(value = 0, spelling = "Uncached", formerSpellings = "UncachedINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  UNCACHED_INTEL,
  @Case(value = 1, spelling = "Cached", formerSpellings = "CachedINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  CACHED_INTEL,
  @Case(value = 2, spelling = "Streaming", formerSpellings = "StreamingINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  STREAMING_INTEL,
  @Case(value = 3, spelling = "InvalidateAfterR", formerSpellings = "InvalidateAfterReadINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  INVALIDATE_AFTER_READ_INTEL,
  @Case(value = 4, spelling = "ConstCached", formerSpellings = "ConstCachedINTEL")
  @Requires(capabilities = Capability.CACHE_CONTROLS_INTEL)
  CONST_CACHED_INTEL;

  @Override
  public <R> List<R> rules(Class<R> ruleClass) {
    return SpirvAttributes.loadCacheControlKind().rules(this, ruleClass);
  }
}
