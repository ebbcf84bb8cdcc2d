package dev.opdef.spirv.enums;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.spirv.availability.Availability;

/** How a store uses one level of cache. */
@EnumDef(name = "store_cache_control")
public enum StoreCacheControl implements Enumerant {
  @Case(value = 0, spelling = "Uncached", formerSpellings = "UncachedINTEL")
  UNCACHED_INTEL,
  @Case(value = 1, spelling = "WriteThrough", formerSpellings = "WriteThroughINTEL")
  WRITE_THROUGH_INTEL,
  @Case(value = 2, spelling = "WriteBack", formerSpellings = "WriteBackINTEL")
  WRITE_BACK_INTEL,
  @Case(value = 3, spelling = "Streaming", formerSpellings = "StreamingINTEL")
  STREAMING_INTEL;

  @Override
  public Availability availability() {
    return Availability.of(Capability.CACHE_CONTROLS_INTEL);
  }
}
