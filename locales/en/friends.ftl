with-friends = with friends
button-with-friend = 👥 Play with a friend
button-invite = 👥 Invite a friend
button-share = 📨 Send the invitation
button-renew = Change the link
friends-menu = What will you and your friend play? I will open a table and give you a link to send.
friends-share-text = Shall we play { $game }? Open the link, and you have a seat.
friends-share-prompt = Send the invitation to a friend. Opening its link gives them a seat.
friends-host-deals = You have a seat. { $who } deals.
friends-awaited = You have a seat. I have called the others.
friends-table-opened = The table is open. Now send the invitation.
friends-table-full = Every seat is taken, but you are in the queue. If one comes free, now or for the next match, I will write.
friends-link-renewed = The old link no longer works. Send the new one.
friends-link-dead = This link does not work: the table has closed, or its link has been changed. Ask your friend for a new one.{ $offer ->
        [yes] {" "}Meanwhile you can play against the computer, or open a table of your own: /invite
       *[no] {""}
    }
friends-removed = Your seat at this table has been freed. Only a new link can bring you back.
host-only = Only the host changes the rules and deals.
invite-in-private = To invite a friend with no group, write to me privately. Here, just open a table: /new{ $at }
