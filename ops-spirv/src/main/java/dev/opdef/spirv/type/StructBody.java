package dev.opdef.spirv.type;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A struct as it is written: in full, or as a reference to a struct around it. */
public final class StructBody {
  private final String name;
  private final boolean reference;
  private final List<StructMember> members;
  private final TypeDecorations decorations;
  private final int hash;

  // Immutable and always computed alike, so a race between threads is harmless.
  private @Nullable List<StructMember> unfolded;

  private StructBody(
      String name, boolean reference, List<StructMember> members, TypeDecorations decorations) {
    this.name = name;
    this.reference = reference;
    this.members = List.copyOf(members);
    this.decorations = decorations;
    hash = Objects.hash(name, reference, this.members, decorations);
  }

  /** Returns a struct in full; its name may be empty. */
  public static StructBody of(
      String name, List<StructMember> members, TypeDecorations decorations) {
    return new StructBody(name, false, members, decorations);
  }

  /** Returns a reference to the struct of some name. */
  public static StructBody reference(String name) {
    return new StructBody(name, true, List.of(), TypeDecorations.NONE);
  }

  /** Returns the name; empty if there is none. */
  public String name() {
    return name;
  }

  /** Returns whether this only names a struct around it. */
  public boolean isReference() {
    return reference;
  }

  /** Returns the members, in which references stay references. */
  public List<StructMember> members() {
    return members;
  }

  /** Returns the decorations of the struct itself. */
  public TypeDecorations decorations() {
    return decorations;
  }

  List<StructMember> unfoldedMembers() {
    List<StructMember> known = unfolded;
    if (known == null) {
      known = Unfolding.membersOf(this);
      unfolded = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof StructBody that
            && hash == that.hash
            && reference == that.reference
            && name.equals(that.name)
            && members.equals(that.members)
            && decorations.equals(that.decorations));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
