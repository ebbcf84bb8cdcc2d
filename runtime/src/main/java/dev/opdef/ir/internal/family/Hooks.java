package dev.opdef.ir.internal.family;

import dev.opdef.dsl.Verify;
import dev.opdef.dsl.internal.ClassFile;
import dev.opdef.dsl.internal.Fact;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares the methods that an heir's generated code calls with those that are marked today. */
final class Hooks {
  private record Marked(Class<?> owner, ClassFile.Member method, ClassFile.Annotation marker) {}

  private final Heir heir;
  private final Class<?> receiver;
  private final List<ClassFile.Member> calls;
  private final List<Marked> marked = new ArrayList<>();

  private Hooks(Heir heir, Class<?> receiver, List<ClassFile.Member> calls) {
    this.heir = heir;
    this.receiver = receiver;
    this.calls = calls;
  }

  /**
   * Finds the calls that {@code code} makes on {@code receiver}. Without its file, none is seen.
   */
  static Hooks calledBy(Class<?> code, Class<?> receiver, Heir heir) {
    ClassFile file = Classes.fileOf(code).orElse(null);
    if (file == null) {
      return new Hooks(heir, receiver, List.of());
    }
    Hooks hooks = new Hooks(heir, receiver, file.callsOn(receiver.getName()));
    for (Class<?> family : Classes.familiesOf(heir.javaType())) {
      hooks.addMarked(family);
    }
    hooks.addMarked(heir.javaType());
    return hooks;
  }

  private void addMarked(Class<?> type) {
    ClassFile file = Classes.fileOf(type).orElse(null);
    for (ClassFile.Member method : file == null ? List.<ClassFile.Member>of() : file.methods()) {
      for (ClassFile.Annotation marker : method.annotations()) {
        marked.add(new Marked(type, method, marker));
      }
    }
  }

  /** Refuses a call of a method that is gone. */
  void requireCallable() {
    Set<String> present = new HashSet<>(Set.of("<init>"));
    for (Method[] methods : List.of(receiver.getMethods(), receiver.getDeclaredMethods())) {
      for (Method method : methods) {
        present.add(method.getName());
      }
    }
    for (ClassFile.Member call : calls) {
      if (!present.contains(call.name())) {
        throw heir.stale("a family has lost " + Fact.method(call.name()));
      }
    }
  }

  /** Refuses a kind of hook that is new to an op. Of each kind, some may be overridden. */
  void requireKnownKinds() {
    for (Class<?> kind : Fact.HOOKS) {
      List<Marked> hooks = markedAs(kind);
      boolean isKnown = hooks.isEmpty();
      for (Marked hook : hooks) {
        isKnown |= isCalled(hook.method());
      }
      if (!isKnown) {
        throw heir.stale(
            hooks.get(0).owner(), "gained " + Fact.method(hooks.get(0).method().name()));
      }
    }
  }

  /** Returns the subjects of all facts about verifiers. */
  Set<String> verifierSubjects() {
    Set<String> subjects = new HashSet<>();
    for (Marked verifier : markedAs(Verify.class)) {
      subjects.add(Fact.method(verifier.method().name()));
    }
    return subjects;
  }

  List<GainedVerifier> gainedVerifiers() {
    Map<List<String>, GainedVerifier> bySignature = new LinkedHashMap<>();
    for (Marked verifier : markedAs(Verify.class)) {
      ClassFile.Member method = verifier.method();
      if (!isCalled(method)) {
        bySignature.put(
            List.of(method.name(), method.descriptor()),
            GainedVerifier.link(heir, method, verifier.marker()));
      }
    }
    return List.copyOf(bySignature.values());
  }

  private List<Marked> markedAs(Class<?> marker) {
    List<Marked> found = new ArrayList<>();
    for (Marked each : marked) {
      if (each.marker().type().equals(marker.getName())) {
        found.add(each);
      }
    }
    return found;
  }

  /** An override may narrow the type that is returned, so that is not compared. */
  private boolean isCalled(ClassFile.Member method) {
    String parameters = method.descriptor().substring(0, method.descriptor().indexOf(')') + 1);
    for (ClassFile.Member call : calls) {
      if (call.name().equals(method.name()) && call.descriptor().startsWith(parameters)) {
        return true;
      }
    }
    return false;
  }
}
