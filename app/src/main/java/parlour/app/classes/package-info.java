/** What teachers and pupils do in a class. Callers say whose class or work they mean; nothing here finds another's. */
package parlour.app.classes;
