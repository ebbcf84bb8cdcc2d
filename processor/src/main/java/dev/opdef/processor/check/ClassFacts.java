package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;

/** What the compiler knows of the classes that constraints and traits name. */
public interface ClassFacts {
  /** Returns whether a class is another, or inherits from it. */
  boolean extendsClass(ClassName type, ClassName supertype);

  /** Returns whether no other class can extend one. A declared type or op can have heirs. */
  boolean isFinal(ClassName type);

  /** Returns how a class of types or attributes may be printed in the place of its body. */
  WholeForm wholeFormOf(ClassName type);

  /** Returns whether neither class inherits from the other. */
  default boolean areUnrelated(ClassName one, ClassName other) {
    return !extendsClass(one, other) && !extendsClass(other, one);
  }

  /** Returns whether nothing is an instance of both classes. */
  default boolean areDisjoint(ClassName one, ClassName other) {
    return areUnrelated(one, other) && (isFinal(one) || isFinal(other));
  }
}
