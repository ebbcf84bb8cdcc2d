package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.AffineSetAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The aliases of one output, such as {@code #map} and {@code #loc1}, named and ordered as MLIR
 * does. Visit everything that will be printed, in that order, before printing any of it.
 */
public final class Aliases {
  /** A tuple of more types than this gets an alias. */
  private static final int LONGEST_INLINE_TUPLE = 16;

  /** What is known about a value that has an alias, or may hold one. */
  static final class Entry implements Comparable<Entry> {
    final Object value;
    final String stem;
    String name = "";

    /** How many levels lie between this value and the deepest alias in it; 0 if there is none. */
    int depth;

    /** Whether only the locations of ops use it, so that it can be defined after them. */
    boolean deferred;

    Entry(Object value, String stem) {
      this.value = value;
      this.stem = stem;
    }

    /**
     * Shallow ones come first, so that each is defined before it is used. Types precede attributes.
     */
    @Override
    public int compareTo(Entry other) {
      return depth != other.depth
          ? Integer.compare(depth, other.depth)
          : stem.compareTo(other.stem);
    }
  }

  private final Map<Object, Entry> aliased = new LinkedHashMap<>();
  private final IdentityHashMap<Object, Entry> containers = new IdentityHashMap<>();
  private @Nullable TextPrinter walker;
  private @Nullable List<Entry> sorted;
  private boolean deferring;
  private int deepestChild;

  /** Creates a table with no aliases. */
  public Aliases() {}

  /** Notes the aliases in a type. */
  public void visit(Type type) {
    visitValue(type);
  }

  /** Notes the aliases in an attribute, or in the location of a block's argument. */
  public void visit(Attribute attribute) {
    visitValue(attribute);
  }

  /** Notes the location of an op, whose aliases may be defined at the end of the output. */
  public void visitDeferred(Location location) {
    deferring = true;
    visitValue(location);
    deferring = false;
  }

  /** Returns whether nothing that was visited has an alias. */
  public boolean isEmpty() {
    return aliased.isEmpty();
  }

  /** Returns whether the declaration of a dialect's type or attribute asks for aliases. */
  static boolean isAskedFor(Object value) {
    return value instanceof AbstractParameterized declared
        && !AbstractParameterized.definitionOf(declared).alias().isEmpty();
  }

  private static String stemOf(Object value) {
    if (isAskedFor(value)) {
      String stem =
          (value instanceof Type ? "!" : "#")
              + AbstractParameterized.definitionOf((AbstractParameterized) value).alias();
      // A number is put after it.
      return Names.isDigit(stem.charAt(stem.length() - 1)) ? stem + "_" : stem;
    }
    if (value instanceof Location) {
      return "#loc";
    }
    if (value instanceof AffineMapAttribute) {
      return "#map";
    }
    if (value instanceof AffineSetAttribute) {
      return "#set";
    }
    if (value instanceof DistinctAttribute distinct
        && !(distinct.referenced() instanceof UnitAttribute)) {
      return "#distinct";
    }
    return value instanceof TupleType tuple && tuple.elements().size() > LONGEST_INLINE_TUPLE
        ? "!tuple"
        : "";
  }

  /** Tells the common values that can hold no alias, without a look-up. */
  private static boolean isPlain(Object value) {
    if (value instanceof TensorType tensor) {
      return isPlain(tensor.elementType()) && tensor.encoding().isEmpty();
    }
    return value instanceof FloatType
        || (value instanceof VectorType vector && isPlain(vector.elementType()))
        || value instanceof IntegerType
        || value instanceof IndexType
        || value instanceof IntegerAttribute
        || value instanceof FloatAttribute
        || value instanceof DenseArrayAttribute
        || value instanceof SymbolRefAttribute;
  }

  private void visitValue(Object value) {
    if (isPlain(value)) {
      return;
    }
    if (value instanceof DenseElementsAttribute dense) {
      visitHolderOf(dense.type());
      return;
    }
    if (value instanceof StringAttribute string) {
      visitHolderOf(string.type());
      return;
    }
    Entry entry = containers.get(value);
    boolean isNew = false;
    if (entry == null) {
      String stem = stemOf(value);
      Map<Object, Entry> table = stem.isEmpty() ? containers : aliased;
      entry = table.get(value);
      if (entry == null) {
        isNew = true;
        entry = new Entry(value, stem);
        table.put(value, entry);
      }
    }
    if (isNew || (entry.deferred && !deferring)) {
      entry.deferred = deferring;
      int outer = deepestChild;
      deepestChild = 0;
      walker().printUnaliased(value);
      entry.depth = deepestChild > 0 || !entry.stem.isEmpty() ? deepestChild + 1 : 0;
      deepestChild = outer;
    }
    deepestChild = Math.max(deepestChild, entry.depth);
  }

  /** Visits a value whose only part is a type, and spares printing its data. */
  private void visitHolderOf(Type type) {
    int outer = deepestChild;
    deepestChild = 0;
    visitValue(type);
    deepestChild = Math.max(outer, deepestChild > 0 ? deepestChild + 1 : 0);
  }

  /** Printing a value to nowhere is how its parts are found, also those of a dialect's value. */
  private TextPrinter walker() {
    if (walker == null) {
      walker =
          new TextPrinter(this) {
            @Override
            protected boolean printAlias(Object part) {
              visitValue(part);
              return true;
            }
          };
    }
    return walker;
  }

  /** Returns the aliases in the order of their definitions, and names them on the first call. */
  List<Entry> definitions() {
    if (sorted == null) {
      sorted = new ArrayList<>(aliased.values());
      Collections.sort(sorted);
      Map<String, Integer> counts = new HashMap<>();
      for (Entry entry : sorted) {
        int count = counts.getOrDefault(entry.stem, 0);
        entry.name = count == 0 ? entry.stem : entry.stem.concat(Integer.toString(count));
        counts.put(entry.stem, count + 1);
      }
    }
    return sorted;
  }

  /** Returns the alias of a value, with its sigil, or null if none may be used here. */
  @Nullable String nameOf(Object value, boolean deferredToo) {
    if (aliased.isEmpty() || stemOf(value).isEmpty() || definitions().isEmpty()) {
      return null;
    }
    Entry entry = aliased.get(value);
    return entry == null || (entry.deferred && !deferredToo) ? null : entry.name;
  }
}
