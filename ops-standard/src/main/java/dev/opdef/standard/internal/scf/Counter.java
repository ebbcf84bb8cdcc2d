package dev.opdef.standard.internal.scf;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.SignlessInteger;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts the type of a loop's counter. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Constraint("signless integer or index")
@AnyOf({SignlessInteger.class, Index.class})
public @interface Counter {}
