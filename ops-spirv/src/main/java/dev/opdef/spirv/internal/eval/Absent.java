package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;

/**
 * An undefined value that is no numbers of a known count, such as an image or a runtime array. It
 * can be moved, and nothing else.
 *
 * @param what says in an error what it is
 */
public record Absent(String what) implements Datum {
  static final Absent UNDEFINED = new Absent("an undefined value");

  /** Returns a datum that is not absent. */
  public static Datum require(Datum datum) {
    if (datum instanceof Absent absent) {
      throw Undefined.because("it reads %s", absent.what());
    }
    return datum;
  }

  @Override
  public void requireDefined() {
    Undefined.unless(!equals(UNDEFINED), "it reads an undefined value");
  }

  @Override
  public boolean fits(Type type) {
    return true;
  }

  @Override
  public String toString() {
    return what;
  }
}
