"""The Bot API's ChatMember objects, with the many flags that clients insist on."""

from bot.playground.chats import Account, Chat
from bot.playground.wire import Json

_ADMIN_RIGHTS = (
    "be_edited manage_chat delete_messages manage_video_chats restrict_members promote_members "
    "change_info invite_users post_stories edit_stories delete_stories send_welcome_messages"
)
_MEMBER_RIGHTS = (
    "send_audios send_documents send_videos send_video_notes send_voice_notes send_polls "
    "send_other_messages add_web_page_previews react_to_messages edit_tag change_info invite_users "
    "pin_messages manage_topics"
)


def person_as_member(person: Account, chat: Chat) -> Json:
    user = {"user": person.json()}
    if person.id not in chat.members and person is not chat.person:
        return user | {"status": "left"}
    if person not in chat.admins:
        return user | {"status": "member"}
    if person is chat.admins[0]:
        return user | {"status": "creator", "is_anonymous": False}
    return user | {"status": "administrator", "is_anonymous": False} | _granted(_ADMIN_RIGHTS)


def bot_as_member(bot: Json, chat: Chat) -> Json:
    status = chat.bot_status or "left"
    if chat.person:
        status = "kicked" if chat.person.blocked else "member"
    member: Json = {"user": bot, "status": status}
    if status in ("kicked", "restricted"):
        member["until_date"] = 0
    if status == "restricted":
        member |= _granted(_MEMBER_RIGHTS)
        member |= {
            "is_member": True,
            "can_send_messages": chat.allows_text,
            "can_send_photos": chat.allows_photos,
        }
    return member


def _granted(rights: str) -> Json:
    return {f"can_{right}": True for right in rights.split()}
