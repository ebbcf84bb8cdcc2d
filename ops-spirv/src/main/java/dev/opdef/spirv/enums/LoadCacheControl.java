package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a load uses one level of cache. */
@EnumDef(name = "load_cache_control")
public enum LoadCacheControl implements Enumerant {
  @Case(value = 0, spelling = "Uncached", formerSpellings = "UncachedINTEL")
  UNCACHED_INTEL,
  @Case(value = 1, spelling = "Cached", formerSpellings = "CachedINTEL")
  CACHED_INTEL,
  @Case(value = 2, spelling = "Streaming", formerSpellings = "StreamingINTEL")
  STREAMING_INTEL,
  @Case(value = 3, spelling = "InvalidateAfterR", formerSpellings = "InvalidateAfterReadINTEL")
  INVALIDATE_AFTER_READ_INTEL,
  @Case(value = 4, spelling = "ConstCached", formerSpellings = "ConstCachedINTEL")
  CONST_CACHED_INTEL;

  @Override
  public Availability availability() {
    return Availability.of(Capability.CACHE_CONTROLS_INTEL);
  }
}
