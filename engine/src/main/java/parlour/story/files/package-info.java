/** A story as files: its ink, pictures and sound, wherever they came from. */
package parlour.story.files;
