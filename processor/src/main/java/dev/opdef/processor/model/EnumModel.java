package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import javax.lang.model.element.Element;

/**
 * One declared enum.
 *
 * @param implementation the class that holds its kind; for another jar's enum, a copy in this one
 * @param mnemonic the attribute's name; empty if it is stored as an integer of {@code width} bits
 * @param quoted whether several flags stand in quotes where no brackets enclose them
 * @param separator what stands between flags; absent if the cases do not combine
 */
public record EnumModel(
    Declaration declaration,
    ClassName implementation,
    Namespace dialect,
    String mnemonic,
    int width,
    boolean brackets,
    boolean quoted,
    Optional<String> separator,
    List<EnumModel.Case> cases) {

  /**
   * One constant.
   *
   * @param number its number; absent if that follows from the ordinal
   * @param traits its traits; none in the copy of another jar's enum
   */
  public record Case(
      String constant,
      Element element,
      OptionalLong number,
      String spelling,
      List<String> formerSpellings,
      String doc,
      Optional<Deprecation> deprecation,
      List<TraitModel> traits) {}

  public boolean isNamed() {
    return !mnemonic.isEmpty();
  }

  /** Returns the attribute's name as text spells it, or the Java name of an enum without one. */
  public String name() {
    return isNamed() ? "#" + dialect.prefix() + "." + mnemonic : declaration.type().simpleName();
  }

  /** Returns the number of the case at {@code ordinal}. */
  public long numberAt(int ordinal) {
    return cases.get(ordinal).number().orElse(defaultNumber(ordinal, separator.isPresent()));
  }

  /** Returns the number of a case that states none. */
  public static long defaultNumber(int ordinal, boolean flag) {
    return flag ? 1L << ordinal : ordinal;
  }

  /** Returns the Java type of a value: the enum, or a set of it. */
  public TypeName valueType() {
    return separator.isPresent() ? Ir.generic(Set.class, declaration.type()) : declaration.type();
  }
}
