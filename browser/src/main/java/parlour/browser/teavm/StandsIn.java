package parlour.browser.teavm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that the browser runs in place of the method of the same name in another class, which need not
 * have one there. It stands in for an instance method if its first parameter is of that class.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface StandsIn {
    Class<?> value();

    /** The class of TeaVM's library that implements the method, where that class is an interface. */
    String in() default "";
}
