package dev.opdef.spirv.eval;

import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.type.PointerType;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The address of a variable, or of a part of one. Pointers are logical: they have no bits, and each
 * leads to data of one type. Two are equal if they lead to the same place.
 */
public final class Pointer implements Datum {
  /** The pointer that leads nowhere. */
  public static final Pointer NULL = new Pointer(null, new int[0]);

  private final @Nullable Cell variable;
  private final int[] path;

  private Pointer(@Nullable Cell variable, int[] path) {
    this.variable = variable;
    this.path = path;
  }

  /** Returns the address of a new variable. */
  public static Pointer to(Datum contents) {
    return new Pointer(new Cell(contents), new int[0]);
  }

  /** Returns the number of parts of what is here. */
  public int partCount() {
    return PartData.count(variable().sample(path));
  }

  /** Returns what is at the address. */
  public Datum load() {
    return variable().load(path);
  }

  /** Replaces what is at the address, in time that does not grow with the variable. */
  public void store(Datum value) {
    variable().store(path, value);
  }

  /**
   * Returns the address of a part of what is here.
   *
   * @throws Undefined if there is no such part
   */
  public Pointer part(long index) {
    int[] longer = Arrays.copyOf(path, path.length + 1);
    longer[path.length] = PartData.checkIndex(variable().sample(path), index);
    return new Pointer(variable, longer);
  }

  /**
   * Returns the address that lies some elements further in the same array.
   *
   * @throws Undefined if there is no such element
   */
  public Pointer step(long elements) {
    return elements == 0 ? this : array().part(index() + elements);
  }

  /**
   * Returns how many elements this lies after another.
   *
   * @throws Undefined unless both are in one array
   */
  public long distanceFrom(Pointer other) {
    Undefined.unless(array().equals(other.array()), "the pointers lead into different arrays");
    return (long) index() - other.index();
  }

  private Pointer array() {
    Undefined.unless(path.length > 0, "the pointer leads to no element of an array");
    return new Pointer(variable, Arrays.copyOf(path, path.length - 1));
  }

  private int index() {
    return path[path.length - 1];
  }

  private Cell variable() {
    if (variable == null) {
      throw Undefined.because("the pointer is null");
    }
    return variable;
  }

  @Override
  public Optional<Datum> referent() {
    try {
      return Optional.of(load());
    } catch (Undefined unreadable) {
      return Optional.empty();
    }
  }

  @Override
  public boolean fits(Type type) {
    return type instanceof PointerType pointer
        && (variable == null || variable.sample(path).fits(pointer.pointeeType()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pointer that
        && Objects.equals(variable, that.variable)
        && Arrays.equals(path, that.path);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(path);
  }

  @Override
  public String toString() {
    return variable == null ? "a null pointer" : "a pointer";
  }
}
