/// What to draw at one moment. Frames are on the screen.
///
/// For a link that grows into a card, draw the open menu in this order:
///
/// 1. Blur and dim the page by `dimming`, and fill `previewOutline`, which morphs from the bubble to the card.
/// 2. Fill it again with the highlight's colour at `highlightOpacity`, so that the bubble does not blink as it lifts.
/// 3. Draw the link's text under `sourceTransform`, and fade it out as `progress` goes from 0 to 1.
/// 4. Draw the card at `cardFrame` under `cardTransform`, and fade it in.
///
/// The menu shares a side with the card, grows out of its edge, and travels with it. When the card needs another
/// height, send `.cardResized`. It grows away from the menu as far as it can, and waits rather than move a row from
/// under a finger or a mouse.
///
/// Each row comes with a frame for each of its parts, and those line up in columns. Draw a label's `shownText`, which
/// is already cut to fit. A menu that is taller than `MenuMetrics.maximumHeight` scrolls, and `fades` says which of its
/// edges are cut. If your panel is see-through, `TitleTint` says whether a title should be light or dark.
public struct MenuFrame {
  /// The bubble behind a link that is hovered over or held.
  public struct Highlight {
    /// The link.
    public let link: MenuLink
    /// How much of the hold has passed, from 0, as while hovering, to 1.
    package let holdProgress: Double
    /// Grows the bubble about its center as it is held.
    public let transform: Transform2D
  }

  /// A part that comes and goes: draw it at `frame` under `transform`.
  public struct Layer: Hashable, Sendable {
    /// Where it lies at rest.
    public let frame: Rect
    /// From there to where it is now.
    public let transform: Transform2D
    /// From 0 to 1.
    public let opacity: Double
  }

  /// An item's row, scrolled, swiped and dragged. Draw it clipped to the panel, under the panel's transform.
  public struct Row {
    /// The item.
    public let item: MenuItem
    /// The row.
    public let frame: Rect
    /// Its title.
    public let title: MenuLabel
    /// Its shortcut's modifiers. Those of all rows end at one edge.
    public let modifiers: MenuLabel?
    /// Its shortcut's key. Those of all rows start at that edge.
    public let key: MenuLabel?
    /// Its subtitle.
    public let subtitle: MenuLabel?
    /// The square for its check mark, if the item can have one.
    public let checkMark: Rect?
    /// The square for its icon.
    public let icon: Rect?
    /// The square for the arrow of a row that leads into a submenu, or back out of one.
    public let arrow: Rect?
    /// Whether it heads a submenu, and leads back out of it.
    public let leadsBack: Bool
    /// Whether it is under the pointer, or in the bright part of its flash.
    public let isHighlighted: Bool
    /// Whether it is being dragged, and so lies over the other rows.
    public let isLifted: Bool
    /// The swipe actions that show beside it.
    public let swipeActions: [Button]
  }

  /// A secondary item or a swipe action.
  public struct Button {
    /// The item.
    public let item: MenuItem
    /// Where it is. A secondary item's transform includes its lift.
    public let layer: Layer
    /// Whether it is under the pointer, or in the bright part of its flash.
    public let isHighlighted: Bool
  }

  /// A menu that is opening, open or closing, from back to front.
  public struct OpenMenu {
    /// The link that it is for.
    public let link: MenuLink
    /// How far it has opened, from 0 to 1: for fading a bubble into a preview.
    public let progress: Double
    /// How much to blur and dim the page: from 0 to 1, ahead of `progress`. It stays 0 for a plain menu.
    public let dimming: Double
    /// The preview. At the start and at the end it lies exactly over the link's frame.
    public let preview: Layer
    /// Where to draw a card. It is the preview's frame, but while that grows it is already as tall as that will be.
    public let cardFrame: Rect
    /// The shape of the preview now: the link's `outline`, on its way to a card if there is a `previewSize`.
    public let previewOutline: Outline
    /// How much of the link's highlight is left on the preview, from 1 as the hold completes to 0.
    public let highlightOpacity: Double
    /// How far a tapped card has expanded toward the whole screen, from 0 to 1.
    package let expansion: Double
    /// The panel that holds the rows. It has no height if there are none.
    public let panel: Layer
    /// The rows, gaps and headings within the panel. They slide and fade in when a submenu is entered or left.
    public let content: Layer
    /// The items of the panel, whether they show or are scrolled away.
    public let items: [MenuItem]
    /// The gaps between sections.
    public let gaps: [Rect]
    /// The headings of sections.
    public let headings: [MenuLabel]
    /// The rows that show at least in part.
    public let rows: [Row]
    /// How far in from each edge of the panel the rows fade out: 0 where nothing is cut off.
    public let fades: Insets
    /// The bar behind the secondary items, if there are any.
    public let secondaryBar: Layer?
    /// The secondary items.
    public let secondaryItems: [Button]
    /// The host's accessories, in the order given.
    public let accessories: [Layer]

    /// From the link's own place to the middle of its preview now: the transform under which to draw its lifted text.
    /// It scales uniformly.
    public var sourceTransform: Transform2D { Transform2D(fitting: link.frame, into: previewFrameNow) }

    /// The same for a card that is drawn at `cardFrame`. It keeps the preview's width, so clip it to `previewOutline`.
    public var cardTransform: Transform2D {
      let height = preview.frame.height * preview.transform.a
      var place = previewFrameNow.outsetBy(dx: 0, dy: (height - previewFrameNow.height) / 2)
      // A card that fills the screen keeps its head, as the page that it stands for will.
      if expansion > 0 { place.y = min(place.y, previewFrameNow.y) }
      // One that does not fit yet keeps its foot, where its words are.
      place.y = min(place.y, previewFrameNow.maxY - height)
      return Transform2D(fitting: preview.frame, into: place)
    }

    private var previewFrameNow: Rect { preview.frame.applying(preview.transform) }
  }

  /// The link to highlight, if any.
  public let highlight: Highlight?
  /// The menu, if one is on screen.
  public let menu: OpenMenu?
  /// A menu that is still on its way back while another opens. Draw it first.
  public let departingMenu: OpenMenu?
}
