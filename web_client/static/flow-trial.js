// In a trial of a flow, Enter sends the reply.

const replyForm = document.getElementById("reply");
if (replyForm instanceof HTMLFormElement) {
  replyForm.querySelector("textarea")?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) replyForm.requestSubmit();
  });
}
