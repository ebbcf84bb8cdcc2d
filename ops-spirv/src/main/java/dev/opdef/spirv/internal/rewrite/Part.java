package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.instruction.Composites.CompositeInsertOp;
import dev.opdef.spirv.internal.instruction.Parts;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import java.util.List;
import java.util.Optional;

/**
 * A place in a composite, which can be traced to where its value came from.
 *
 * @param path the index at each level; none for the whole
 */
public record Part(Value<Type> whole, List<Integer> path) {
  /** Past so many insertions the search is given up, or each extraction would pass them all. */
  private static final int MAX_INSERTIONS = 64;

  /**
   * Returns the same value in an earlier composite, unless the last insertion changed part of it.
   */
  public Optional<Part> beforeInsertions() {
    Value<Type> earlier = whole;
    int passed = 0;
    while (earlier.definingOp().orElse(null) instanceof CompositeInsertOp insert
        && !insert.isPinned()) {
      if (++passed > MAX_INSERTIONS) {
        return Optional.empty();
      }
      List<Integer> changed = insert.indices();
      int shared = Math.min(changed.size(), path.size());
      if (changed.subList(0, shared).equals(path.subList(0, shared))) {
        if (shared == changed.size()) {
          return Optional.of(new Part(insert.object(), path.subList(shared, path.size())));
        }
        break;
      }
      earlier = insert.composite();
    }
    return earlier == whole ? Optional.empty() : Optional.of(new Part(earlier, path));
  }

  /** Returns the same value in one of the constituents that the whole was built from. */
  public Optional<Part> among(List<Value<Type>> constituents) {
    if (path.isEmpty() || whole.type() instanceof AnyCooperativeMatrixType) {
      return Optional.empty();
    }
    int index = path.get(0);
    if (!Components.isVector(whole.type())) {
      return index < constituents.size()
          ? Optional.of(new Part(constituents.get(index), path.subList(1, path.size())))
          : Optional.empty();
    }
    for (Value<Type> piece : constituents) {
      if (Parts.hasSpecializedLength(piece.type())) {
        break;
      }
      int count = (int) Components.countOf(piece.type());
      if (index < count) {
        return Optional.of(
            new Part(piece, Components.isVector(piece.type()) ? List.of(index) : List.of()));
      }
      index -= count;
    }
    return Optional.empty();
  }

  /** Returns the value, and builds its extraction if that is needed. */
  public Value<?> extract(SpirvOps spirv) {
    return path.isEmpty() ? whole : spirv.compositeExtract(whole, path).component();
  }
}
