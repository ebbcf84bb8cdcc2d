package dev.opdef.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.ParameterizedModel;
import dev.opdef.processor.model.Unit;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.source.GeneratedClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Writes the classes of a unit's ops, types and attributes, and those that they have in common. */
public final class UnitEmitter {
  private final Unit unit;
  private final Predicate<String> isInSource;
  private final List<TypeElement> origins;
  private final Map<String, SharedConstraints> constraints = new TreeMap<>();
  private final List<GeneratedClass> classes = new ArrayList<>();

  private UnitEmitter(Unit unit, Predicate<String> isInSource) {
    this.unit = unit;
    this.isInSource = isInSource;
    origins = unit.elements();
  }

  /**
   * Returns the classes.
   *
   * @param isInSource tells the names of the user's own classes
   */
  public static List<GeneratedClass> emit(Unit unit, Predicate<String> isInSource) {
    UnitEmitter emitter = new UnitEmitter(unit, isInSource);
    emitter.addImplementations();
    emitter.addApi();
    return emitter.classes;
  }

  private void addImplementations() {
    for (OpModel op : unit.ops()) {
      addImplementation(op.declaration(), expressions -> OpEmitter.emit(op, expressions));
    }
    for (ParameterizedModel model : unit.parameterized()) {
      addImplementation(
          model.declaration(), expressions -> ParameterizedEmitter.emit(model, expressions));
    }
    constraints.forEach(
        (packageName, shared) ->
            shared
                .emit(unit.prefix())
                .ifPresent(type -> classes.add(GeneratedClass.hidden(packageName, type, origins))));
  }

  private void addImplementation(Declaration declaration, Function<Expressions, TypeSpec> emitter) {
    String packageName = declaration.implementation().packageName();
    // Nothing can import from the unnamed package.
    String home =
        unit.packageName().isEmpty() ? packageName : Names.generatedPackage(unit.packageName());
    SharedConstraints shared = constraints.computeIfAbsent(home, this::newConstraints);
    classes.add(
        GeneratedClass.hidden(
            packageName,
            emitter.apply(new Expressions(shared::reference)),
            List.of(declaration.element())));
  }

  private SharedConstraints newConstraints(String packageName) {
    Stream<ConstraintModel> ofOps =
        unit.ops().stream()
            .flatMap(
                op ->
                    Stream.concat(
                        op.members(ValueModel.class).stream().map(ValueModel::constraint),
                        op.attributes().stream().map(AttributeModel::constraint)));
    Stream<ConstraintModel> ofParameters =
        unit.parameterized().stream()
            .flatMap(model -> model.parameters().stream())
            .map(ParameterModel::constraint);
    ClassName name = ClassName.get(packageName, unit.apiClass("Constraints").simpleName());
    return new SharedConstraints(free(name), Stream.concat(ofOps, ofParameters));
  }

  private void addApi() {
    List<TypeSpec> types = new ArrayList<>();
    if (!unit.ops().isEmpty()) {
      types.add(BuilderEmitter.emit(unit));
      types.add(HandleEmitter.emit(unit, free(unit.apiClass("Members"))));
    }
    SetterEmitter.emit(unit, free(unit.apiClass("Setters"))).ifPresent(types::add);
    types.addAll(FactoryEmitter.emit(unit));
    types.forEach(type -> classes.add(GeneratedClass.api(unit.packageName(), type, origins)));
  }

  /** A dialect may have a class of a name that was free when it was written. */
  private ClassName free(ClassName wanted) {
    return isInSource.test(wanted.canonicalName())
        ? free(wanted.peerClass(wanted.simpleName() + "_"))
        : wanted;
  }
}
