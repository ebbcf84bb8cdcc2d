package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.definition.Condition;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.Ir;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tries a builtin value on a constraint with the runtime's own conditions and rules. A user's
 * predicate is not compiled yet, so it is taken to answer in the value's favour.
 */
final class Trials {
  private static final String RUNTIME = Ir.OPERATION.packageName() + ".";

  private Trials() {}

  /** Returns whether a value passes, as far as that can be known at compile time. */
  static boolean mayPass(ConditionModel condition, Object value) {
    return condition(condition, true).test(value);
  }

  /** Returns the value of the one element of a standard rule, if a condition is that rule. */
  static Optional<Argument> argumentOf(ConditionModel condition, Class<? extends Record> rule) {
    return condition instanceof ConditionModel.Satisfies test
            && test.rule().type().equals(ClassName.get(rule))
        ? Optional.of(test.rule().arguments().get(0))
        : Optional.empty();
  }

  /** Returns the Java value of a constant, or of a list or a set of them. */
  static Object javaValue(Argument argument) {
    if (argument instanceof Argument.Constant constant) {
      return constant.value();
    } else if (argument instanceof Argument.ListOf list) {
      return list.elements().stream().map(Trials::javaValue).toList();
    } else if (argument instanceof Argument.Parsed parsed) {
      return parsed.isType() ? Text.parseType(parsed.text()) : Text.parseAttribute(parsed.text());
    }
    // No standard rule looks into an enum's constant or a set, so either stands for itself.
    return argument;
  }

  private static Condition condition(ConditionModel model, boolean unknown) {
    if (model instanceof ConditionModel.Exactly exact) {
      return Condition.exactly(Text.parseType(exact.type()));
    } else if (model instanceof ConditionModel.Built) {
      return subject -> unknown;
    } else if (model instanceof ConditionModel.InstanceOf instance) {
      return instanceOf(instance.javaType());
    } else if (model instanceof ConditionModel.AnyOf any) {
      return Condition.anyOf(conditions(any.options(), unknown));
    } else if (model instanceof ConditionModel.AllOf all) {
      return Condition.allOf(conditions(all.parts(), unknown));
    } else if (model instanceof ConditionModel.Not not) {
      return Condition.not(condition(not.refused(), !unknown));
    } else if (model instanceof ConditionModel.Shaped shaped) {
      return Condition.allOf(
          instanceOf(shaped.javaType()),
          Condition.shaped(
              ShapedType.class,
              condition(shaped.element(), unknown),
              shaped.ranks().toArray(Integer[]::new)));
    } else if (model instanceof ConditionModel.TypeOf typeOf) {
      return Condition.typeOf(condition(typeOf.type(), unknown));
    } else if (model instanceof ConditionModel.Each each) {
      return Condition.each(condition(each.element(), unknown));
    }
    ConditionModel.Satisfies test = (ConditionModel.Satisfies) model;
    return runtimeClass(test.rule().type())
        .map(
            rule ->
                Condition.allOf(
                    instanceOf(test.subject()), standardRule(rule, test.rule().arguments())))
        .orElse(subject -> unknown);
  }

  private static Condition[] conditions(List<ConditionModel> models, boolean unknown) {
    return models.stream().map(each -> condition(each, unknown)).toArray(Condition[]::new);
  }

  private static Condition instanceOf(ClassName name) {
    return name.equals(ClassName.OBJECT)
        ? subject -> true
        : runtimeClass(name).map(Condition::instanceOf).orElse(subject -> false);
  }

  @SuppressWarnings("unchecked") // It is asked only about instances of the class that it tests.
  private static Condition standardRule(Class<?> rule, List<Argument> arguments) {
    try {
      Object[] values = arguments.stream().map(Trials::javaValue).toArray();
      Predicate<Object> predicate =
          (Predicate<Object>) rule.getConstructors()[0].newInstance(values);
      return predicate::test;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot make a " + rule.getName(), e);
    }
  }

  private static Optional<Class<?>> runtimeClass(ClassName name) {
    try {
      return name.packageName().startsWith(RUNTIME)
          ? Optional.of(Class.forName(name.reflectionName()))
          : Optional.empty();
    } catch (ClassNotFoundException ofAnotherRelease) {
      return Optional.empty();
    }
  }
}
