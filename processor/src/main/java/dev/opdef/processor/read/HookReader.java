package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.ResultName;
import dev.opdef.dsl.Verify;
import dev.opdef.processor.model.EntryArgumentsModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.VerifierModel;
import dev.opdef.processor.read.Hierarchy.Method;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the default methods that generated code calls. */
final class HookReader {
  private static final TypeName TYPES = Ir.generic(List.class, WildcardTypeName.subtypeOf(Ir.TYPE));

  private final Mirrors mirrors;
  private final Hierarchy hierarchy;

  HookReader(Mirrors mirrors, Hierarchy hierarchy) {
    this.mirrors = mirrors;
    this.hierarchy = hierarchy;
  }

  private List<Method> annotated(Class<? extends Annotation> annotation) {
    return hierarchy.methods().stream()
        .filter(method -> method.find(annotation).isPresent())
        .toList();
  }

  /** Returns the method that the most specific interface marks. */
  private Optional<Method> mostSpecific(Class<? extends Annotation> annotation) {
    return annotated(annotation).stream()
        .max(
            Comparator.comparingInt(
                method ->
                    hierarchy
                        .types()
                        .indexOf(
                            method
                                .find(annotation)
                                .orElseThrow()
                                .place()
                                .element()
                                .getEnclosingElement())));
  }

  private static List<TypeName> parameters(Method method) {
    return method.type().getParameterTypes().stream().map(TypeName::get).toList();
  }

  private boolean returns(Method method, TypeName wanted) {
    TypeMirror type = Mirrors.resolved(method.type().getReturnType(), method.element());
    return type.getKind() != TypeKind.VOID
        && mirrors.types().isAssignable(type, mirrors.mirror(wanted));
  }

  private void require(boolean holds, Method method, Applied marker, String shape) {
    if (!holds || !method.element().getThrownTypes().isEmpty()) {
      mirrors.error(
          Mistake.BAD_METHOD,
          method.place(marker),
          marker.name()
              + " belongs on a default method that "
              + shape
              + ", and throws no checked exception");
    }
  }

  List<VerifierModel> verifiers(boolean ofOp) {
    List<VerifierModel> verifiers = new ArrayList<>();
    for (Method method : annotated(Verify.class)) {
      Applied marker = method.find(Verify.class).orElseThrow();
      List<TypeName> parameters = parameters(method);
      boolean symbols =
          ofOp
              && parameters.size() == 2
              && parameters.containsAll(List.of(Ir.DIAGNOSTICS, Ir.SYMBOLS));
      require(
          method.type().getReturnType().getKind() == TypeKind.VOID
              && (symbols || parameters.equals(List.of(Ir.DIAGNOSTICS))),
          method,
          marker,
          "returns nothing and takes Diagnostics" + (ofOp ? ", with or without Symbols" : ""));
      VerifierModel.Phase phase =
          symbols
              ? VerifierModel.Phase.SYMBOLS
              : marker.flag("afterRegions") ? VerifierModel.Phase.REGIONS : VerifierModel.Phase.OP;
      verifiers.add(new VerifierModel(method.name(), phase, parameters.indexOf(Ir.SYMBOLS) == 0));
    }
    return List.copyOf(verifiers);
  }

  Optional<Inference> inference() {
    return mostSpecific(Infer.class).map(this::inference);
  }

  private Inference inference(Method method) {
    Applied marker = method.find(Infer.class).orElseThrow();
    List<TypeName> parameters = parameters(method);
    boolean list = returns(method, TYPES);
    require(
        (list || returns(method, Ir.TYPE))
            && List.of(
                    List.of(),
                    List.of(Ir.DIAGNOSTICS),
                    List.of(Ir.TYPE),
                    List.of(Ir.DIAGNOSTICS, Ir.TYPE))
                .contains(parameters),
        method,
        marker,
        "returns a Type or a List of them, and takes at most Diagnostics and then a Type");
    return new Inference.ByMethod(
        method.name(),
        parameters.contains(Ir.DIAGNOSTICS),
        parameters.contains(Ir.TYPE),
        list,
        marker.flag("shapesOnly"),
        marker.flag("verified"));
  }

  Optional<String> resultName() {
    Optional<Method> found = mostSpecific(ResultName.class);
    found.ifPresent(
        method ->
            require(
                parameters(method).isEmpty() && returns(method, ClassName.get(String.class)),
                method,
                method.find(ResultName.class).orElseThrow(),
                "returns a String and takes nothing"));
    return found.map(Method::name);
  }

  Map<String, EntryArgumentsModel> entryArguments(List<MemberModel> members) {
    List<String> regions =
        members.stream().filter(RegionModel.class::isInstance).map(MemberModel::name).toList();
    Map<String, EntryArgumentsModel> byRegion = new TreeMap<>();
    for (Method method : annotated(EntryArguments.class)) {
      Applied marker = method.find(EntryArguments.class).orElseThrow();
      boolean takesIndex = parameters(method).equals(List.of(TypeName.INT));
      require(
          (takesIndex || parameters(method).isEmpty()) && returns(method, TYPES),
          method,
          marker,
          "returns a List of types and takes nothing, or an int");
      for (String region : marker.strings("value")) {
        if (!regions.contains(region)) {
          mirrors.error(
              Mistake.UNKNOWN_MEMBER,
              marker.place("value"),
              "there is no region '" + region + "'" + Reporter.advice(region, regions));
        }
        byRegion.put(region, new EntryArgumentsModel(method.name(), takesIndex));
      }
    }
    return Collections.unmodifiableMap(byRegion);
  }
}
