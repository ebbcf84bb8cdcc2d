package dev.opdef.tools.internal.ods.source;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Names the accessors of one declaration. */
public final class Accessors {
  private final JavaNames names;

  /** Leaves alone the methods that generated classes inherit from {@code base}. */
  public Accessors(Class<?> base, String... alsoReserved) {
    Stream<Method> inherited =
        Stream.concat(
            Stream.of(base.getMethods()),
            Stream.<Class<?>>iterate(base, Objects::nonNull, Class::getSuperclass)
                .flatMap(type -> Stream.of(type.getDeclaredMethods())));
    names =
        new JavaNames(
            Stream.concat(
                    inherited
                        .filter(method -> method.getParameterCount() == 0)
                        .map(Method::getName),
                    Stream.of(alsoReserved))
                .toList());
  }

  private Accessors(JavaNames names) {
    this.names = names;
  }

  /** Returns what names another declaration's accessors, starting from where this one is. */
  public Accessors copy() {
    return new Accessors(names.copy());
  }

  /** Returns a member whose role spells its name only if the accessor's does not give it. */
  public Member member(String name, Use role, String javaType, String summary) {
    String method = names.claim(JavaNames.method(name), role.type().simpleName());
    return member(name, role, javaType, summary, method);
  }

  /** As {@link #member}, for an accessor whose name is given. */
  public static Member member(
      String name, Use role, String javaType, String summary, String method) {
    boolean implied =
        name.matches("[a-z]+(_[a-z]{2,})*\\d*") && method.equals(JavaNames.method(name));
    return new Member(
        name,
        List.of(role.withIf(!implied, "name", Literals.string(name))),
        javaType,
        method,
        summary);
  }
}
