package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A value that generated code passes on: to a rule's record, or as a member's default. */
public sealed interface Argument {
  /** A string or a boxed primitive. */
  record Constant(Object value) implements Argument {}

  record EnumConstant(ClassName type, String name) implements Argument {}

  record OfMember(MemberModel member) implements Argument {}

  record OfConstraint(ConstraintModel constraint) implements Argument {}

  /** An op by its full name, or a family by its simple one. */
  record OpRef(ClassName type, String name) implements Argument {}

  record ClassLiteral(ClassName type) implements Argument {}

  /**
   * A new instance of a record, or of a class whose constructor takes nothing.
   *
   * @param components the name of each argument
   */
  record NewRecord(ClassName type, List<String> components, List<Argument> arguments)
      implements Argument {
    public NewRecord(ClassName type) {
      this(type, List.of(), List.of());
    }
  }

  record ListOf(List<Argument> elements) implements Argument {}

  record SetOf(List<Argument> elements) implements Argument {}

  /** The text of a builtin type or attribute. */
  record Parsed(ClassName javaType, boolean isType, String text) implements Argument {}
}
