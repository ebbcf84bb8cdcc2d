package com.example.audio;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;

/** Lets a clip die away at its end. */
@Op(name = "fade")
@Pure
@AllTypesMatch({"clip", "faded"})
@Format("$clip `over` $millis (`curve` `` $curve^)? attr-dict `:` qualified(type($clip))")
@Example("%faded = audio.fade %clip over 250 curve<exponential> : !audio.clip<44100>")
@Example(
    caption = "The curve may be left out, and is then linear.",
    value = "%faded = audio.fade %clip over 250 : !audio.clip<44100>")
public interface FadeOp extends Operation {
  /** The clip to fade out. */
  @Operand
  Value<ClipType> clip();

  /** How long the fade takes, in milliseconds. */
  @Attr
  @Min(0)
  int millis();

  /** The shape of the fade. */
  @Attr
  @Default("LINEAR")
  Curve curve();

  /** The clip with the fade. */
  @Result(hint = "faded")
  Value<ClipType> faded();
}
