package com.example.audio;

import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.ir.type.Type;

/** A piece of sound. */
@TypeDef(name = "clip")
@Format("`<` $rate (`,` `channels` `=` $channels^)? `>`")
@Example("!audio.clip<44100, channels = 2>")
public interface ClipType extends Type {
  /** Samples a second. */
  @Param
  @Min(1)
  int rate();

  /** The number of channels. */
  @Param
  @Default("1")
  @Min(1)
  int channels();
}
